title: "Architecture multi-agents"
minutes: 90
credit: "Ce module suit les exercices du cours de Yann Isola, *Applied AI, niveau avancé, session 4*."
exercises: [decomposition, escalade, resilience]
