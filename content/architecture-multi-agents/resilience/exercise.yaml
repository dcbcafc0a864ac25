title: "Rendre un orchestrateur résilient"
minutes: 35
code:
  runsIn: browser
  typings:
    atelier: atelier.d.ts
