# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Tech-Priest Enginseer:
    faction: Astra Militarum
    points: 45
    keywords: [astra militarum, character, imperium, infantry, tech priest enginseer]
    toughness: 4
    save: 3+
    wounds: 3
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Mechanicus pistol, Enginseer axe, Servo-arm]
    rules:
      Omnissiah's Blessing:
        friendly: ['invulnerable 4+: own astra militarum and own vehicle', 'regain D3 wounds: own astra militarum and own vehicle']
      Vengeance for the Omnissiah: ['attacks 6: weapon enginseer axe and if a friendly vehicle was destroyed nearby']
      Enginseer: ['lone operative: if a friendly vehicle is near']
    can_lead: [Cadian Shock Troops, Catachan Jungle Fighters, Death Korps of Krieg, Kasrkin, Krieg Combat Engineers]
weapons:
  Enginseer axe: {range: melee, A: 3, WS: 4+, S: 6, AP: -2, D: 2}
  Mechanicus pistol: {range: 12, A: 1, BS: 3+, S: 6, AP: 0, D: 1, abilities: [devastating wounds, pistol]}
  Servo-arm: {range: melee, A: 1, WS: 4+, S: 6, AP: -2, D: 2, abilities: [extra attacks]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  digests: {Enginseer: db5667ee71, Omnissiah’s Blessing: 75e2ae36be, Vengeance for the Omnissiah: 1b0fdd088c, (models): e118791683, (options): 103cd8e859, (attachments): 8eacd4d6af}
