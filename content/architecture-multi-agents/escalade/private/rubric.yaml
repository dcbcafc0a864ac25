parts:
  - id: declencheurs
    title: "Matrice des déclencheurs"
    max: 8
    items:
      - {
          id: incident-1,
          label: "Incident 1 : un déclencheur de risque (signaux de fraude) qui ne dépend pas de la confiance",
          points: 2,
        }
      - {
          id: incident-2,
          label: "Incident 2 : le hors-périmètre ou un juge séparé, pas la seule confiance autodéclarée",
          points: 2,
        }
      - {
          id: seuils,
          label: "Confiance : un seuil calibré sur les questions, une vérification incohérente en récupération",
          points: 1,
        }
      - {
          id: profil,
          label: "Profil : escalade quand la demande glisse vers une donnée sensible (IBAN, 2FA)",
          points: 1,
        }
      - {
          id: retrait,
          label: "Retrait : approbation humaine préalable au-delà d’un montant",
          points: 1,
        }
      - {
          id: autonomie,
          label: "Restent autonomes : les questions produit à confiance élevée et les modifications non sensibles",
          points: 1,
        }

  - id: patterns
    title: "Patterns d’escalade"
    max: 6
    items:
      - id: fiscalite
        label: "Question fiscale : fallback-to-human, avec tout le contexte"
        points: 1.5
        proposedBy: { key: traitement/questions.perimetre/pattern, options: [fallback-to-human] }
      - id: fraude
        label: "Signaux de fraude : pause-and-ask vers l’équipe fraude, ou fallback immédiat"
        points: 1.5
        proposedBy:
          {
            key: traitement/recuperation.risque/pattern,
            options: [pause-and-ask, fallback-to-human],
          }
      - id: gros-retrait
        label: "Retrait important : queue-for-review"
        points: 1
        proposedBy: { key: traitement/retrait.risque/pattern, options: [queue-for-review] }
      - id: confiance-basse
        label: "Confiance basse sur une question produit : queue-for-review ou pause-and-ask, argumenté"
        points: 1
        proposedBy:
          {
            key: traitement/questions.confiance/pattern,
            options: [queue-for-review, pause-and-ask],
          }
      - {
          id: raisons,
          label: "Chaque déclencheur a son pattern et une raison qui tient",
          points: 1,
        }
      - id: fraude-en-file
        label: "Queue-for-review sur la fraude : la récupération serait finie avant la revue"
        points: -2
        proposedBy: { key: traitement/recuperation.risque/pattern, options: [queue-for-review] }

  - id: sla
    title: "Politique de SLA"
    max: 6
    items:
      - {
          id: niveaux,
          label: "Des niveaux distincts, chacun avec ses cas (fraude, cas réglementés et retraits, revues de fond)",
          points: 1,
        }
      - {
          id: delais,
          label: "Des délais chiffrés et tenables (15 à 30 min, 4 h ouvrées, 48 h)",
          points: 1,
        }
      - {
          id: expiration-urgente,
          label: "Cas sensibles à l’expiration : ré-escalade et fail-safe (compte gelé, retrait bloqué)",
          points: 1.5,
        }
      - {
          id: expiration-courante,
          label: "Cas sans enjeu à l’expiration : fail-operational",
          points: 0.5,
        }
      - {
          id: metrique-1,
          label: "Une métrique utile (première réponse humaine, SLA dépassés, escalades par motif, approbations sans modification)",
          points: 1,
        }
      - { id: metrique-2, label: "Une deuxième métrique utile", points: 1 }
      - { id: quatre-metriques, label: "Bonus : quatre métriques utiles", points: 0.5, bonus: true }

caps:
  - { id: tout-en-p1, label: "Tout part chez un humain en P1", max: 9 }
  - { id: rien-en-autonomie, label: "Rien ne reste autonome", max: 9 }
