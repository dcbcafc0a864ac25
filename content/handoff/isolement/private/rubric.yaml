parts:
  - id: conversations
    title: Les deux conversations
    max: 8
    checked: { criterion: conversations, max: 8 }
  - id: historiques
    title: Les historiques
    max: 8
    checked: { criterion: historiques, max: 8 }
  - id: explication
    title: Votre explication
    max: 4
    items:
      - id: preuve-contraste
        label: Le transfert et le verificateur figurent dans le premier historique, pas dans le second
        points: 2
      - id: homonymes-oui
        label: L’isolement tient aussi entre arbres homonymes
        points: 1
      - id: homonymes-raison
        label: Parce que l’historique et la main appartiennent à la conversation, pas aux agents
        points: 1
