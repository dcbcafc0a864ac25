title: "Le handoff : un agent passe la main"
minutes: 90
credit: Ce module suit le Lab 12c du cours CoursIA (jsboige/CoursIA).
exercises: [detecteur, chaine, isolement]
lesson:
  typings:
    atelier/agents: agents.d.ts
  steps:
    - id: modele
      title: Fixer le modèle
    - id: arbre
      title: Déclarer un arbre d’agents
    - id: transfert
      title: Observer un handoff
    - id: designation
      title: Handoff ou désignation
    - id: conversation
      title: Trois tours, une conversation
