# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Iron Priest:
    faction: Space Wolves
    points: 55
    keywords: [adeptus astartes, character, imperium, infantry, iron priest, space wolves, techmarine]
    toughness: 4
    save: 2+
    wounds: 4
    leadership: 6+
    weapons: [Helfrost pistol, Tempest hammer and servo-arm]
    rules:
      Gift of the Iron Wolf:
        friendly: ['regain D3 wounds: own adeptus astartes and own vehicle']
      Gift of the Iron Wolf (Rapid Fire): []
      Judgement of the Omnissiah: ['reroll wounds: if the target is in combat with a friendly vehicle']
      Iron Priest: ['lone operative: if a friendly vehicle is near']
    can_lead: [Blood Claws, Grey Hunters, Wolf Guard Headtakers]
weapons:
  Helfrost pistol:
    modes:
      dispersed: {range: 12, A: D6, S: 4, AP: -1, D: 1, abilities: [pistol, torrent]}
      focused: {range: 12, A: 1, BS: 2+, S: 6, AP: -3, D: 3, abilities: [pistol]}
  Tempest hammer and servo-arm: {range: melee, A: 4, WS: 4+, S: 8, AP: -2, D: 3}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  digests: {Iron Priest: d022bf8b6f, Gift of the Iron Wolf: a79696a80d, Judgement of the Omnissiah: e97b33e408, (models): cc1a81c606, (options): 316003bc87, (attachments): ad7acc3c44}
