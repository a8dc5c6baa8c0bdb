# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Skull Cannon:
    faction: Chaos Daemons
    points: 100
    keywords: [chaos, daemon, khorne, legiones daemonica, mounted, shadow legion, skull cannon]
    toughness: 9
    save: 4+
    wounds: 9
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Skull cannon, Biting maw, Attendants’ hellblades]
weapons:
  Attendants’ hellblades: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 2, abilities: [extra attacks]}
  Biting maw: {range: melee, A: 2, WS: 4+, S: 6, AP: 0, D: 2}
  Skull cannon: {range: 48, A: D6+2, BS: 3+, S: 9, AP: -1, D: 2, abilities: [blast]}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Skulls of the Fallen: b747134f11, (models): 54ba7caa03, (options): 21eff914e4}
