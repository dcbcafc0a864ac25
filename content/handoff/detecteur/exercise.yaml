title: Détecter un handoff
minutes: 15
code:
  runsIn: server
  typings:
    atelier/agents: ../agents.d.ts
