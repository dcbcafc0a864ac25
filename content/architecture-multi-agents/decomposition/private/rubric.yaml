parts:
  - id: cas-a
    title: "Cas A : fiches produit"
    max: 5
    items:
      - id: a-sobriete
        label: "Résiste à la sur-ingénierie : aucune décomposition, ou un vérificateur léger justifié par la qualité, coût doublé admis"
        points: 2
        proposedBy: { key: a-strategie, options: [aucune] }
      - {
          id: a-complexite,
          label: "Complexité : une seule étape uniforme, sans branchement",
          points: 0.5,
        }
      - {
          id: a-tokens,
          label: "Tokens : la fiche et le prompt tiennent dans le contexte",
          points: 0.5,
        }
      - {
          id: a-specialisation,
          label: "Spécialisation : un seul domaine, un bon prompt suffit",
          points: 0.5,
        }
      - {
          id: a-volume,
          label: "Les 500 fiches par jour appellent plusieurs instances du même agent, pas un découpage",
          points: 0.5,
        }
      - { id: a-schema, label: "Schéma cohérent avec le choix annoncé", points: 1 }

  - id: cas-b
    title: "Cas B : due diligence d’une contrepartie"
    max: 8
    items:
      - id: b-hybride
        label: "Hybride bien articulé : analyses à l’horizontale, ensemble à la verticale"
        points: 3
        proposedBy: { key: b-strategie, options: [hybride] }
      - {
          id: b-complexite,
          label: "Complexité : plus de 5 étapes de natures différentes",
          points: 0.5,
        }
      - { id: b-tokens, label: "Tokens : un agent seul déborderait de sa fenêtre", points: 0.5 }
      - {
          id: b-specialisation,
          label: "Spécialisation maximale : vocabulaire et outils par domaine",
          points: 0.5,
        }
      - {
          id: b-schema,
          label: "Schéma : orchestrateur, quatre agents en parallèle, fan-in vers un rédacteur",
          points: 1.5,
        }
      - {
          id: b-revue,
          label: "Le GO/NO-GO, à haut risque, passe par un vérificateur ou une revue humaine",
          points: 1,
        }
      - {
          id: b-desaccords,
          label: "Réconcilie les domaines en désaccord (juridique GO, réputation NO-GO)",
          points: 0.5,
        }
      - {
          id: b-pannes,
          label: "Isole les pannes : 3 volets sur 4 livrés, et le mémo le dit",
          points: 0.5,
        }

  - id: cas-c
    title: "Cas C : migration documentaire d’un fonds"
    max: 7
    items:
      - id: c-recursive
        label: "Récursive : l’agent de chaque dossier découpe selon ce qu’il y trouve"
        points: 1.5
        proposedBy: { key: c-strategie, options: [recursive] }
      - {
          id: c-criteres,
          label: "Les trois critères sont argumentés sur les faits du cas",
          points: 1.5,
        }
      - { id: c-schema, label: "Schéma : délégation en arbre et remontée des résultats", points: 1 }
      - {
          id: c-garde-fou-1,
          label: "Un garde-fou pertinent, chiffré ou spécifié (profondeur, budget hérité, résultat JSON, plafond de parallélisme, checkpoint…)",
          points: 1,
        }
      - {
          id: c-garde-fou-2,
          label: "Un deuxième garde-fou pertinent, chiffré ou spécifié",
          points: 1,
        }
      - {
          id: c-garde-fou-3,
          label: "Un troisième garde-fou pertinent, chiffré ou spécifié",
          points: 1,
        }
      - {
          id: c-bonus,
          label: "Bonus : en plus des trois, un plafond global de sous-agents simultanés ou un checkpoint par dossier",
          points: 0.5,
          bonus: true,
        }
