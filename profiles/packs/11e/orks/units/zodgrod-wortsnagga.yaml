# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Zodgrod Wortsnagga:
    faction: Orks
    points: 50
    keywords: [character, epic hero, infantry, orks, runtherd, zodgrod wortsnagga]
    toughness: 5
    save: 5+
    wounds: 5
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Da Grabzappa, Squigstoppa]
    rules:
      Super Runts:
        unit: ['+1 attacks: weapon scavenged shivs', '+1 skill: weapon scavenged shivs', '+1 strength: weapon scavenged shivs', invulnerable 5+, 'assault: ranged', gains keyword riled up]
    can_lead: [Gretchin]
weapons:
  Da Grabzappa: {range: melee, A: 5, WS: 2+, S: 7, AP: -2, D: 2}
  Squigstoppa: {range: 12, A: 1, BS: 5+, S: 4, AP: -1, D: 1, abilities: [anti-monster/vehicle 4+, 'devastating wounds: monster/vehicle', pistol]}
pack:
  faction_keywords: [Orks]
