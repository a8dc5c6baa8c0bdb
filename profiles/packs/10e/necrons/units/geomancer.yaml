# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Geomancer:
    faction: Necrons
    points: 75
    keywords: [character, cryptek, geomancer, infantry, necrons]
    toughness: 4
    save: 4+
    wounds: 4
    leadership: 6+
    weapons: [Tremorglaive]
    rules:
      Tectonic Reverberations:
        enemy: [-2 to charge]
    can_lead: [Canoptek Macrocytes, Immortals, Necron Warriors]
    beside:
    - {keywords: [royal warden]}
    - {keywords: [noble]}
weapons:
  Tremorglaive:
    modes:
      reverberating beam: {range: 18, A: 2, BS: 4+, S: 8, AP: -2, D: 2, abilities: [melta 2]}
      shock wave pulse: {range: 18, A: D6+2, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
      melee: {range: melee, A: 2, WS: 4+, S: 8, AP: -2, D: 2}
pack:
  faction_keywords: [Necrons]
  digests: {Tectonic Reverberations: b5c74bb1d3, Obelisk Node Control: ce7db5e46c, Vanguard Protocols: 8a8edb0f68, (models): 7ff1af7a57, (options): 483071e289, (attachments): ed3c4ada94}
