# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Tech-Priest Enginseer:
    faction: Adeptus Mechanicus
    points: 55
    keywords: [adeptus mechanicus, character, cult mechanicus, enginseer, imperium, infantry, tech priest, tech priest enginseer]
    toughness: 4
    save: 3+
    wounds: 3
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Mechanicus pistol, Omnissian axe, Servo-arm]
    rules:
      Omnissiah's Blessing:
        friendly: ['feel no pain 5+: own adeptus mechanicus and own unit vehicle', 'regain D3 wounds: own adeptus mechanicus']
      Vengeance for the Omnissiah: ['attacks 6: weapon omnissian axe and if a friendly vehicle was destroyed nearby']
      Enginseer: ['lone operative: non-led and if a friendly vehicle is near']
    can_lead: [Corpuscarii Electro-Priests, Fulgurite Electro-Priests, Kataphron Breachers, Kataphron Destroyers, Skitarii Rangers, Skitarii Vanguard, Hastarii Exterminators, Servitor Battleclade, Hastarii Fusiliers]
weapons:
  Mechanicus pistol: {range: 12, A: 1, BS: 3+, S: 6, AP: -1, D: 1, abilities: [devastating wounds, pistol]}
  Omnissian axe: {range: melee, A: 3, WS: 4+, S: 6, AP: -2, D: 2}
  Servo-arm: {range: melee, A: 1, WS: 4+, S: 6, AP: -2, D: 2, abilities: [extra attacks]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  digests: {Enginseer: 3711e91515, Omnissiah’s Blessing: '5172521806', Vengeance for the Omnissiah: eee323931b, (models): 82031e0f81, (options): 8941e4d34a, (attachments): e1aa6a8c27}
