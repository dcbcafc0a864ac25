parts:
  - id: detecteur
    title: Le détecteur
    max: 12
    checked: { criterion: detecteur, max: 10 }
    items:
      - id: champ-nomme
        label: Un commentaire nomme le champ sur lequel repose le détecteur
        points: 1
      - id: champ-justifie
        label: Il explique que ce champ traduit un changement de main, quels que soient les agents
        points: 1
  - id: tours
    title: Les deux tours
    max: 8
    checked: { criterion: tours, max: 8 }
