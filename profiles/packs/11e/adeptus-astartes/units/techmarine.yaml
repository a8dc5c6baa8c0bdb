# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Techmarine:
    faction: Adeptus Astartes
    points: 55
    keywords: [adeptus astartes, character, explosives, imperium, infantry, tacticus, techmarine]
    toughness: 5
    save: 2+
    wounds: 4
    leadership: 6+
    weapons: [Forge bolter, Grav-pistol, Omnissian Power Axe and Servo-arm]
    rules:
      Blessings of the Omnissiah:
        friendly: ['ignore hit roll modifiers: own adeptus astartes and own vehicle', 'ignore wound modifiers: own adeptus astartes and own vehicle', 'regain D3 wounds: own adeptus astartes and own vehicle']
      Techmarine: ['lone operative: if a friendly vehicle is near']
    can_lead: [Assault Intercessor Squad, Crusader Squad, Decimus Kill Team, Desolation Squad, Fortis Kill Team, Intercessor Squad, Sword Brethren Squad]
weapons:
  Forge bolter: {range: 24, A: 3, BS: 2+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Grav-pistol: {range: 12, A: 2, BS: 2+, S: 2, AP: -1, D: 3, abilities: [anti-vehicle 2+, pistol]}
  Omnissian Power Axe and Servo-arm: {range: melee, A: 5, WS: 3+, S: 6, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Omnissian power axe: {weapons: [Omnissian Power Axe and Servo-arm]}
