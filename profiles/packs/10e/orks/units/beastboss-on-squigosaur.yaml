# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Beastboss on Squigosaur:
    faction: Orks
    points: 110
    keywords: [beast snagga, beastboss on squigosaur, character, mounted, orks, warboss]
    toughness: 8
    save: 3+
    wounds: 8
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Slugga, Beastchoppa, Squigosaur’s jaws]
    rules:
      Feel No Pain 5+: [feel no pain 5+]
      Thundering Stampede:
        leading: [+1 to charge]
    options:
    - with:
      - [Thump gun]
    can_lead: [Squighog Boyz]
weapons:
  Beastchoppa: {range: melee, A: 6, WS: 2+, S: 6, AP: -1, D: 2, abilities: [anti-vehicle 4+, anti-monster 4+]}
  Slugga: {range: 12, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Squigosaur’s jaws: {range: melee, A: 3, WS: 4+, S: 7, AP: -2, D: 3, abilities: [extra attacks, devastating wounds]}
  Thump gun: {range: 18, A: D3, BS: 5+, S: 6, AP: 0, D: 2, abilities: [blast]}
pack:
  faction_keywords: [Orks]
  digests: {Thundering Stampede: 0d4cef01b2, Single-minded Predator: 737a6ebb9a, (models): 3c8dd4f6c4, (options): f081891b71, (attachments): 5e86fc999c}
