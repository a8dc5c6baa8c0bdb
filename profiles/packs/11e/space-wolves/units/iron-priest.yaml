# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Iron Priest:
    faction: Space Wolves
    points: 60
    keywords: [adeptus astartes, character, imperium, infantry, iron priest, space wolves, techmarine]
    toughness: 5
    save: 2+
    wounds: 4
    leadership: 6+
    weapons: [Tempest hammer and servo-arm, Helfrost pistol]
    rules:
      Gift of the Iron Wolf:
        friendly: ['ignore hit roll modifiers: own space wolves and own vehicle', 'ignore wound modifiers: own space wolves and own vehicle', 'regain D3 wounds: own space wolves and own vehicle']
      Judgement of the Omnissiah: ['reroll wounds: if the target is in combat with a vehicle of ours']
      Iron Priest: ['lone operative: if a friendly vehicle is near']
    can_lead: [Blood Claws, Grey Hunters, Wolf Guard Headtakers, Intercessor Squad, Assault Intercessor Squad]
weapons:
  Helfrost pistol:
    modes:
      dispersed: {range: 12, A: 3, S: 4, AP: -1, D: 1, abilities: [pistol, torrent]}
      focused: {range: 12, A: 1, BS: 2+, S: 6, AP: -3, D: 3, abilities: [pistol]}
  Tempest hammer and servo-arm: {range: melee, A: 4, WS: 4+, S: 8, AP: -2, D: 3}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
