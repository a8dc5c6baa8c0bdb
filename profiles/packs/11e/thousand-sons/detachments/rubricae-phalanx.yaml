# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  All is Dust: ['+1 to save: non-attack damage 2+ and own rubricae']
  Inexorable Advance:
    source: stratagem
    cp: 1
    for: rubricae
    unit: ['assault: ranged']
  Implacable Guardians:
    source: stratagem
    cp: 2
    for: rubric marines and psyker
    turn: opponents
    unit: ['-1 damage taken: ranged and allocated and non-own character']
  Unwavering Phalanx:
    source: stratagem
    cp: 1
    for: rubric marines
    turn: opponents
    unit: ['-1 to be wounded: melee and stronger']
  Infernal Fusillade:
    source: stratagem
    cp: 1
    for: thousand sons and psyker
    unit: ['psychic: ranged and weapon inferno bolt pistol/weapon inferno boltgun/weapon inferno combi-bolter/weapon inferno combi-weapon']
pack:
  name: Rubricae Phalanx
  points: 3
  enhancements:
    Lord of the Rubricae:
      points: 15
      for: thousand sons
      rules:
        Lord of the Rubricae:
          leading: ['+1 to hit: own rubricae']
    Stave Abominus:
      points: 20
      for: thousand sons and infantry
      rules:
        Stave Abominus:
          bearer: ['sustained hits D3: melee', 'devastating wounds: melee']
    Risen Rubricae: {points: 30, for: thousand sons}
    Arcane Thralls: {points: 5, for: thousand sons}
  digests: {Ardent Automata: c9bab037cd, Revenge of the Rubricae: 7b917c41be, Risen Rubricae: 70a61a8771, Arcane Thralls: c204f3136d}
