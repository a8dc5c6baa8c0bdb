# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Beastboss:
    faction: Orks
    points: 80
    keywords: [beast snagga, beastboss, character, infantry, orks, warboss]
    toughness: 5
    save: 4+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Shoota, Beastchoppa, Beast Snagga klaw]
    rules:
      Feel No Pain 6+: [feel no pain 6+]
      Beastboss:
        leading: ['+1 to hit: melee']
      Ferocious Rage: ['devastating wounds: melee and charged']
    can_lead: [Beast Snagga Boyz]
weapons:
  Beastchoppa: {range: melee, A: 6, WS: 2+, S: 6, AP: -1, D: 2, abilities: [anti-vehicle 4+, anti-monster 4+]}
  Beast Snagga klaw: {range: melee, A: 4, WS: 3+, S: 10, AP: -2, D: 2, abilities: [anti-vehicle 4+, anti-monster 4+]}
  Shoota: {range: 18, A: 2, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 1]}
pack:
  faction_keywords: [Orks]
  digests: {Beastboss: e206d94dbe, Ferocious Rage: 209eaabff0, (models): 565f9806a2, (options): 5233fcffa9, (attachments): 18b9c9e049}
