# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Drop Pod:
    faction: Adeptus Astartes
    points: 60
    keywords: [adeptus astartes, dedicated transport, drop pod, frame, imperium, transport, vehicle]
    toughness: 7
    save: 3+
    wounds: 8
    leadership: 6+
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Drop pod: {}
  surcharges: {from_copy: 4, later: 10}
