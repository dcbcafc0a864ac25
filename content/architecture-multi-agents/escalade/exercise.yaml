title: "Concevoir une politique d’escalade"
minutes: 30
parts:
  - id: declencheurs
    title: "1. Matrice des déclencheurs"
    fields:
      - id: matrice
        kind: table
        label: "Déclencheurs, par capacité et par famille"
        hint: "Une case peut porter « sans objet » ou « autonome » : elle compte comme remplie et ne crée pas de ligne dans la partie 2."
        rows:
          kind: fixed
          heading: "Capacité"
          items:
            - { id: questions, label: "Répondre aux questions" }
            - { id: profil, label: "Modifier le profil" }
            - { id: recuperation, label: "Lancer une récupération de compte" }
            - { id: retrait, label: "Préparer un retrait" }
        columns:
          - { id: confiance, kind: text, label: "Confiance sous un seuil" }
          - { id: perimetre, kind: text, label: "Hors périmètre" }
          - { id: risque, kind: text, label: "Niveau de risque" }
      - id: autonomie
        kind: text
        label: "Ce que l’assistant continue de traiter seul"

  - id: patterns
    title: "2. Patterns d’escalade"
    fields:
      - id: traitement
        kind: table
        label: "Un pattern par déclencheur"
        hint: "Les lignes viennent de votre matrice. Reformuler un déclencheur conserve son pattern."
        rows:
          kind: derived
          heading: "Déclencheur"
          from: matrice
          except: ["sans objet", "autonome"]
        columns:
          - id: pattern
            kind: choice
            label: "Pattern"
            options:
              - { id: pause-and-ask, label: "Pause-and-ask" }
              - { id: queue-for-review, label: "Queue-for-review" }
              - { id: fallback-to-human, label: "Fallback-to-human" }
          - { id: raison, kind: text, label: "Pourquoi, en une phrase" }

  - id: sla
    title: "3. Politique de SLA"
    fields:
      - id: niveaux
        kind: table
        label: "Niveaux de priorité"
        rows: { kind: growing, initial: 1 }
        columns:
          - { id: niveau, kind: text, label: "Niveau" }
          - { id: cas, kind: text, label: "Cas concernés" }
          - { id: delai, kind: text, label: "Délai cible" }
          - id: expiration
            kind: choice
            label: "Action à l’expiration"
            multiple: true
            options:
              - { id: fail-safe, label: "Fail-safe" }
              - { id: fail-operational, label: "Fail-operational" }
              - { id: re-escalade, label: "Ré-escalade" }
          - { id: precisions, kind: text, label: "Précisions", optional: true }
      - id: metriques
        kind: text
        label: "Deux métriques de pilotage"
        hint: "Pour chacune, dites ce qu’elle mesure et ce qu’elle vous apprend."
        lines: 4
