title: Deux conversations isolées
minutes: 20
code:
  runsIn: server
  typings:
    atelier/agents: ../agents.d.ts
parts:
  - id: explication
    title: Votre explication
    fields:
      - id: preuve
        kind: text
        label: Qu’est-ce qui, dans les deux historiques, montre l’isolement ?
      - id: homonymes
        kind: text
        label: En irait-il de même entre deux arbres dont les agents portent les mêmes noms ? Pourquoi ?
