/** Un agent, tel que `buildAgent` le rend. Il ne se modifie plus ensuite. */
export interface Agent {
  readonly name: string;
  readonly description: string;
  readonly instruction: string;
  readonly subAgents: readonly Agent[];
}

/**
 * Déclare un agent. Il peut passer la main à ses sous-agents, à son parent et à ses pairs.
 * Un agent n’a qu’un parent, les noms sont uniques dans un arbre et `user` est réservé.
 */
export function buildAgent(spec: {
  name: string;
  /** Ce que les autres agents lisent pour décider de lui passer la main. */
  description: string;
  /** Sa consigne, que lui seul lit. */
  instruction: string;
  subAgents?: Agent[];
}): Agent;

/** Une conversation, avec son propre historique, sur l’arbre dont `root` est la racine. */
export class ConversationRunner {
  constructor(root: Agent);
  /** Envoie un message à l’agent qui a parlé en dernier. Délai : 120 s par défaut, 300 s au plus. */
  turn(message: string, options?: { timeoutSeconds?: number }): Promise<TurnResult>;
  /** Tous les événements de cette conversation, du plus ancien au plus récent. */
  history(): Promise<HistoryEvent[]>;
}

export interface TurnResult {
  /** La dernière réponse du tour. */
  text: string;
  /** Les noms des outils appelés, dans l’ordre, répétitions comprises. */
  toolCalls: string[];
  /** Les agents qui ont eu la main, dans l’ordre : A, A, B, A donne A, B, A. */
  agentHands: string[];
  /** Chaque paire de voisins dans `agentHands`. */
  handoffs: [from: string, to: string][];
  /** L’agent qui a la main à la fin du tour. */
  finalAgent: string;
}

export interface HistoryEvent {
  /** Le nom d’un agent, ou `user`. */
  author: string;
  text?: string;
  /** Le nom de l’outil que l’agent appelle. */
  toolCall?: string;
  /** L’agent qui reçoit la main. */
  transferTo?: string;
}

/** Le modèle qui fait parler tous les agents de cette exécution. */
export function currentModel(): { name: string; simulated: boolean };
