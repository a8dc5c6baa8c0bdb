# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Zodgrod Wortsnagga:
    faction: Orks
    points: 90
    keywords: [character, epic hero, infantry, orks, zodgrod wortsnagga]
    toughness: 5
    save: 5+
    wounds: 5
    leadership: 7+
    weapons: [Squigstoppa, Da Grabzappa]
    rules:
      Feel No Pain 6+: [feel no pain 6+]
      Super Runts:
        leading: [+1 to hit, +1 to wound, -1 to be wounded]
    can_lead: [Gretchin]
weapons:
  Da Grabzappa: {range: melee, A: 5, WS: 2+, S: 7, AP: -2, D: 2}
  Squigstoppa: {range: 12, A: 1, BS: 5+, S: 4, AP: -1, D: 1, abilities: [anti-monster 4+, pistol]}
pack:
  faction_keywords: [Orks]
  digests: {Super Runts: 150bae3426, Special Dose: 99b0035316, (models): 8670f39a5d, (options): a3fba8cc2f, (attachments): c7c99b8725}
