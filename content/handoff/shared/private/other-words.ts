import type { CallSetup } from "../agent-checks";

/** The same decisions with other texts: what was copied from an earlier run no longer matches. */
export const OTHER_WORDS: CallSetup = {
  id: "autres-mots",
  title: "Le même code, avec un modèle qui formule autrement",
  model: (simulated) => (request) => {
    const reply = simulated.reply(request);
    return { ...reply, text: reply.text && `Voici ma réponse.\n${reply.text}` };
  },
};
