parts:
  - id: retry
    title: "Classification des erreurs et retry"
    max: 6
    checked: { criterion: retry, max: 5 }
    items:
      - {
          id: idempotence,
          label: "Un commentaire dit pourquoi l’appel peut être rejoué : il ne fait que lire, il est idempotent",
          points: 1,
        }

  - id: breaker
    title: "Circuit breaker"
    max: 6
    checked: { criterion: breaker, max: 5 }
    items:
      - { id: etats, label: "Les trois états sont explicites dans le code", points: 0.5 }
      - {
          id: imbrication,
          label: "L’imbrication du retry et du breaker est délibérée et commentée (les deux ordres sont justes)",
          points: 0.5,
        }

  - id: degradation
    title: "Dégradation gracieuse"
    max: 4
    checked: { criterion: degradation, max: 4 }

  - id: dlq
    title: "Dead letters et corrélation"
    max: 4
    checked: { criterion: dlq, max: 4 }
