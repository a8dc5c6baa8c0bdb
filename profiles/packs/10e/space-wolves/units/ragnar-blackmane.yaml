# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Ragnar Blackmane:
    faction: Space Wolves
    points: 100
    keywords: [adeptus astartes, captain, character, epic hero, grenades, imperium, infantry, ragnar blackmane, space wolves, tacticus]
    toughness: 4
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bolt Pistol, Frostfang]
    rules:
      War Howl:
        leading: ['reroll wounds: melee and own unit blood claws']
      Battle-lust: ['+2 attacks: weapon frostfang and charged']
    can_lead: [Blood Claws, Wolf Guard Headtakers]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Frostfang: {range: melee, A: 8, WS: 2+, S: 6, AP: -3, D: 2, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  digests: {War Howl: e40b9771b6, Battle-lust: 7aa92d83df, (models): aae2702138, (options): f529f8bf2e, (attachments): a4f10df044}
