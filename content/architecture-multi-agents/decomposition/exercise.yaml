title: "Choisir une stratégie de décomposition"
minutes: 25
parts:
  - id: cas-a
    title: "Cas A : fiches produit"
    fields:
      - id: a-strategie
        kind: choice
        label: "Stratégie retenue"
        options: &strategies
          - { id: verticale, label: "Verticale" }
          - { id: horizontale, label: "Horizontale" }
          - { id: recursive, label: "Récursive" }
          - { id: hybride, label: "Hybride" }
          - { id: aucune, label: "Aucune décomposition" }
      - { id: a-justification, kind: text, label: "Votre choix, en une phrase", lines: 2 }
      - id: a-criteres
        kind: table
        label: "Les trois critères"
        rows: &criteres
          kind: fixed
          heading: "Critère"
          items:
            - { id: complexite, label: "Seuil de complexité" }
            - { id: tokens, label: "Budget de tokens" }
            - { id: specialisation, label: "Bénéfice de la spécialisation" }
        columns: &analyse
          - { id: analyse, kind: text, label: "Votre analyse" }
      - id: a-schema
        kind: diagram
        label: "Schéma d’architecture"
        hint: &schema "Montrez les agents, les flux et les éventuels points de convergence."

  - id: cas-b
    title: "Cas B : due diligence d’une contrepartie"
    fields:
      - { id: b-strategie, kind: choice, label: "Stratégie retenue", options: *strategies }
      - { id: b-justification, kind: text, label: "Votre choix, en une phrase", lines: 2 }
      - {
          id: b-criteres,
          kind: table,
          label: "Les trois critères",
          rows: *criteres,
          columns: *analyse,
        }
      - { id: b-schema, kind: diagram, label: "Schéma d’architecture", hint: *schema }

  - id: cas-c
    title: "Cas C : migration documentaire d’un fonds"
    fields:
      - { id: c-strategie, kind: choice, label: "Stratégie retenue", options: *strategies }
      - { id: c-justification, kind: text, label: "Votre choix, en une phrase", lines: 2 }
      - {
          id: c-criteres,
          kind: table,
          label: "Les trois critères",
          rows: *criteres,
          columns: *analyse,
        }
      - { id: c-schema, kind: diagram, label: "Schéma d’architecture", hint: *schema }
      - id: c-garde-fous
        kind: table
        label: "Les trois garde-fous obligatoires"
        rows:
          kind: fixed
          heading: "Garde-fou"
          items:
            - { id: premier, label: "Premier" }
            - { id: deuxieme, label: "Deuxième" }
            - { id: troisieme, label: "Troisième" }
        columns:
          - { id: nom, kind: text, label: "Nom et rôle" }
          - { id: valeur, kind: text, label: "Valeur proposée" }
