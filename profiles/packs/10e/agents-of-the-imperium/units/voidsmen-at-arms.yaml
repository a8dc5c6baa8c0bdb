# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Voidsmen-at-Arms:
    faction: Agents of the Imperium
    points: 50
    keywords: [agents of the imperium, grenades, imperium, infantry, retinue, voidfarers, voidsmen at arms]
    toughness: 3
    save: 4+
    wounds: 1
    leadership: 7+
    models:
    - name: Voidsman
      count: 3
      weapons: [Lasgun, Laspistol, Close combat weapon]
    - name: Voidsman
      weapons: [Voidsman rotor cannon, Laspistol, Close combat weapon]
    - name: Canid
      weapons: [Vicious bite]
    - name: Voidmaster
      weapons: [Artificer shotgun, Laspistol, Close combat weapon]
    rules:
      Masters of Close Confines: ['lethal hits: ranged and if the target is the closest']
weapons:
  Artificer shotgun: {range: 12, A: 2, BS: 4+, S: 4, AP: 0, D: 2, abilities: [assault]}
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
  Lasgun: {range: 24, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [rapid fire 1]}
  Laspistol: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Vicious bite: {range: melee, A: 3, WS: 4+, S: 4, AP: 0, D: 1}
  Voidsman rotor cannon: {range: 24, A: 6, BS: 5+, S: 6, AP: 0, D: 1, abilities: [heavy, sustained hits 1]}
pack:
  faction_keywords: [Agents of the Imperium]
  surcharges: {as_ally: [20]}
  digests: {Masters of Close Confines: af2c745d28, Navy Bodyguard: 1288f60b28, (models): 5e2436ef15, (options): 5bff828d25}
