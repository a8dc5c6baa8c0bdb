# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Techmarine:
    faction: Adeptus Astartes
    points: 55
    keywords: [adeptus astartes, character, grenades, imperium, infantry, tacticus, techmarine]
    toughness: 4
    save: 2+
    wounds: 4
    leadership: 6+
    weapons: [Forge bolter, Grav-pistol, Omnissian power axe, Servo-arm]
    rules:
      Blessing of the Omnissiah:
        friendly: ['+1 to hit: own adeptus astartes and own vehicle', 'regain D3 wounds: own adeptus astartes and own vehicle']
      Vengeance of the Omnissiah: ['attacks 7: weapon omnissian power axe and if a friendly vehicle was destroyed near it']
      Techmarine: ['lone operative: if a friendly vehicle is near']
    can_lead: [Assault Intercessor Squad, Desolation Squad, Devastator Squad, Intercessor Squad, Tactical Squad, Sword Brethren Squad, Crusader Squad, Fortis Kill Team, Decimus Kill Team]
weapons:
  Forge bolter: {range: 24, A: 3, BS: 2+, S: 5, AP: -1, D: 2}
  Grav-pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: -1, D: 2, abilities: [anti-vehicle 2+, pistol]}
  Omnissian power axe: {range: melee, A: 4, WS: 3+, S: 6, AP: -2, D: 2}
  Servo-arm: {range: melee, A: 1, WS: 3+, S: 8, AP: -2, D: 3, abilities: [extra attacks]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Techmarine: d022bf8b6f, Blessing of the Omnissiah: 3c7bd1da78, Vengeance of the Omnissiah: fe191fafa1, (models): 25ba52d5e6, (options): e4bff6100d, (attachments): 8d24be5c6d}
