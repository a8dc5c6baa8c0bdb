# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Rendmaster on Blood Throne:
    faction: Chaos Daemons
    points: 160
    keywords: [chaos, character, daemon, khorne, legiones daemonica, mounted, rendmaster on blood throne, shadow legion]
    toughness: 9
    save: 4+
    wounds: 9
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Attendants’ hellblades, Blade of blood]
    rules:
      Blood Throne:
        friendly: ['+1 strength: melee and own unit khorne and own unit legiones daemonica and if the target is marked', '+1 ap: melee and own unit khorne and own unit legiones daemonica and if the target is marked', '+1 damage: melee and own unit khorne and own unit legiones daemonica and if the target is marked']
      Champion Slayer: ['reroll wounds: melee and character/monster', 'regain D6 wounds after destroying a unit: character/monster']
weapons:
  Attendants’ hellblades: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 2, abilities: [extra attacks]}
  Blade of blood: {range: melee, A: 5, WS: 2+, S: 6, AP: -2, D: 3}
pack:
  faction_keywords: [Legiones Daemonica]
  surcharges: {from_copy: 3, later: 20}
  digests: {Blood Throne: 34636ffe7e, Champion Slayer: c47d8034a6, (models): 6ddf6768d5, (options): fef1479ff1}
