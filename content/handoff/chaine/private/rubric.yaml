parts:
  - id: arbre
    title: L’arbre
    max: 6
    checked: { criterion: arbre, max: 6 }
  - id: tour
    title: Le tour
    max: 6
    checked: { criterion: tour, max: 6 }
  - id: observations
    title: Vos observations
    max: 8
    items:
      - id: deux-handoffs
        label: Deux handoffs
        points: 2
        proposedBy: { key: handoffs, options: [deux] }
      - id: bout-constate
        label: La chaîne va au bout, preuve à l’appui (agent final, mains)
        points: 2
      - id: bout-non-garanti
        label: Cela dépend d’une décision du modèle à chaque niveau
        points: 1
      - id: cibles-coder
        label: "coder : le verificateur seul, pas son petit-enfant"
        points: 1
      - id: cibles-verificateur
        label: "verificateur : le documenteur (sous-agent) et le coder (parent)"
        points: 1
      - id: cibles-documenteur
        label: "documenteur : le verificateur (parent)"
        points: 1
