# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Cyclops Demolition Vehicle:
    faction: Astra Militarum
    points: 40
    keywords: [astra militarum, cyclops demolition vehicle, imperium, vehicle]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 8+
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Demolition Charges: ['D3 mortal wounds on 2-5 or D6 on 6: within 3 and if used']
      Unstable Payload:
        bearer: [deadly demise on 4+]
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  surcharges: {from_copy: 3, later: 5}
  digests: {Demolition Charges: 807cd63f38, Unstable Payload: 78c03c8706, Compact: 37bd1b7ca8, (models): 6eeb1cc5fb, (options): fc0a63e69d}
