# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Brotherhood Techmarine:
    faction: Grey Knights
    points: 75
    keywords: [brotherhood techmarine, character, grenades, grey knights, imperium, infantry, psyker]
    toughness: 5
    save: 2+
    wounds: 4
    leadership: 6+
    weapons: [Servo-arm, Grav-pistol, Forge bolter, Omnissian power axe]
    rules:
      Blessing of the Omnissiah:
        friendly: ['+1 to hit: own grey knights and own vehicle', 'regain D3 wounds: own grey knights and own vehicle']
      Techmarine: ['lone operative: if a friendly vehicle is near']
    can_lead: [Purgation Squad, Purifier Squad, Strike Squad]
weapons:
  Forge bolter: {range: 24, A: 3, BS: 2+, S: 5, AP: -1, D: 2}
  Grav-pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: -1, D: 2, abilities: [anti-vehicle 2+, pistol]}
  Omnissian power axe: {range: melee, A: 4, WS: 3+, S: 6, AP: -2, D: 2}
  Servo-arm: {range: melee, A: 1, WS: 3+, S: 8, AP: -2, D: 3, abilities: [extra attacks]}
pack:
  faction_keywords: [Grey Knights]
  digests: {Techmarine: 2264f6116a, Blessing of the Omnissiah: 9472204f5c, Guardians of the Machine: 3f5b231641, (models): 857b1935ad, (options): a9f3418f0d, (attachments): 04760e231d}
