title: Une chaîne de trois agents
minutes: 25
code:
  runsIn: server
  typings:
    atelier/agents: ../agents.d.ts
parts:
  - id: observations
    title: Vos observations
    fields:
      - id: handoffs
        kind: choice
        label: Combien de handoffs le tour compte-t-il ?
        options:
          - { id: aucun, label: Aucun }
          - { id: un, label: Un }
          - { id: deux, label: Deux }
          - { id: davantage, label: Trois ou plus }
      - id: bout
        kind: text
        label: La chaîne va-t-elle jusqu’au bout ? À quoi le voyez-vous, et de quoi cela dépend-il ?
      - id: cibles
        kind: table
        label: Quelles sont les cibles de chaque niveau ?
        rows:
          kind: fixed
          heading: Agent
          items:
            - { id: coder, label: coder }
            - { id: verificateur, label: verificateur }
            - { id: documenteur, label: documenteur }
        columns:
          - { id: noms, kind: text, label: "Ses cibles, et à quel titre" }
