import { AgentError, sleep } from "atelier";
import type { Agent, AgentName, AgentResult, Environment, Orchestrator } from "atelier";

// Cet orchestrateur est fragile : qu’un agent échoue, et toute la mission échoue.
export function createOrchestrator(env: Environment): Orchestrator {
  return {
    async runMission(task) {
      const [analyste, enrichisseur, redacteurNotes] = await Promise.all([
        env.agents.analyste.run(task),
        env.agents.enrichisseur.run(task),
        env.agents.redacteurNotes.run(task),
      ]);
      return {
        correlationId: "",
        complete: true,
        sections: { analyste, enrichisseur, redacteurNotes },
      };
    },

    circuitState() {
      return "closed";
    },
  };
}

// À compléter : cet agent doit échouer environ 40 % du temps, avec une AgentError.
class FlakyAgent implements Agent {
  constructor(private readonly name: AgentName) {}

  async run(task: string): Promise<AgentResult> {
    await sleep(100);
    return { agent: this.name, content: `Résultat pour « ${task} »` };
  }
}

interface Bilan {
  complete: number;
  degraded: number;
  deadLetters: number;
  circuitOpenings: number;
}

// À compléter : lancez 20 missions avec votre FlakyAgent, puis affichez et renvoyez le bilan.
export async function demo(): Promise<Bilan> {
  const bilan = { complete: 0, degraded: 0, deadLetters: 0, circuitOpenings: 0 };
  console.table(bilan);
  return bilan;
}
