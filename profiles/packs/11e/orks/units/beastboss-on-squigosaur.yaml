# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Beastboss on Squigosaur:
    faction: Orks
    points: 140
    keywords: [beast snagga, beastboss on squigosaur, character, monster, orks, warboss]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Beastchoppa, Squigosaur’s Jaws, Slugga]
    rules:
      Feel No Pain 5+: [feel no pain 5+]
      Thundering Stampede:
        unit: ['+1 to charge: own unit beast snagga']
        friendly: ['+1 to charge: own unit beast snagga']
      Boss of da Hunt: ['lone operative: if beast snaggas are within 3 inches']
    options:
    - with:
      - [Thump Gun]
weapons:
  Beastchoppa:
    modes:
      standard: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2, abilities: [cleave 1]}
      hunter: {range: melee, A: 6, WS: 2+, S: 12, AP: -2, D: D6, abilities: ['hunter: monster/vehicle']}
  Slugga: {range: 12, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: [pistol, 'lethal hits: non-monster/vehicle']}
  Squigosaur’s Jaws: {range: melee, A: 3, WS: 3+, S: 7, AP: -2, D: 3, abilities: [anti-monster/vehicle 3+, extra attacks]}
  Thump Gun: {range: 18, A: 3, BS: 5+, S: 6, AP: 0, D: 2, abilities: [anti-monster/vehicle 4+]}
pack:
  faction_keywords: [Orks]
  surcharges: {from_copy: 3, later: 15}
