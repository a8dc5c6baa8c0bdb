# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Drop Pod:
    faction: Adeptus Astartes
    points: 70
    keywords: [adeptus astartes, dedicated transport, drop pod, imperium, transport, vehicle]
    toughness: 7
    save: 3+
    wounds: 8
    leadership: 6+
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Drop Pod Assault: be4c19bb1c, Combat Disembarkation: 1fb787b236, Deployment Complete: 3947bd93d6, Designer’s Note: 994070cd1a, (models): 85de011a1d, (options): f67cad135e}
