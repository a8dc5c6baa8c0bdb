# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Skitarii Marshal:
    faction: Adeptus Mechanicus
    points: 35
    keywords: [adeptus mechanicus, character, imperium, infantry, marshal, skitarii, skitarii marshal]
    toughness: 3
    save: 4+
    wounds: 3
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Control stave, Mechanicus pistol]
    rules:
      Control Edict:
        leading: [reroll hits]
    can_lead: [Skitarii Rangers, Skitarii Vanguard, Hastarii Exterminators, Hastarii Fusiliers]
weapons:
  Control stave: {range: melee, A: 4, WS: 3+, S: 6, AP: -1, D: 1}
  Mechanicus pistol: {range: 12, A: 1, BS: 3+, S: 6, AP: -1, D: 1, abilities: [devastating wounds, pistol]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  digests: {Control Edict: 8f6d78831d, Servo-skull Uplink: e8158f4e03, (models): 0d5610440c, (options): 846c4fe877, (attachments): 403511a09c}
