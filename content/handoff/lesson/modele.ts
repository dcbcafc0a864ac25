import { currentModel } from "atelier/agents";

const modele = currentModel();
console.log("Modèle utilisé :", modele.name);
console.log("Mêmes réponses à chaque exécution :", modele.simulated ? "oui" : "non");
