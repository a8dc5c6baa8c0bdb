# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Combat Drugs (Adrenalight):
    at_once: 2
    unit: ['+1 attacks: melee and own wych cult and if chosen']
  Combat Drugs (Serpentin):
    at_once: 2
    unit: ['+1 skill: melee and own wych cult and if chosen']
  Combat Drugs (Painbringer):
    at_once: 2
    unit: ['+1 toughness: own wych cult and if chosen']
  Combat Drugs (Grave Lotus):
    at_once: 2
    unit: ['+1 strength: melee and own wych cult and if chosen']
  Combat Drugs (Splintermind):
    at_once: 2
    unit: ['+1 skill: ranged and own wych cult and if chosen']
  Deadly Debut:
    source: stratagem
    cp: 1
    for: drukhari
    unit: ['lethal hits: melee and charged', '+1 ap: melee and charged and own unit wyches']
  Acrobatic Display:
    source: stratagem
    cp: 1
    for: wych cult
    turn: opponents
    unit: ['invulnerable 5+: ranged']
  Preternatural Agility:
    source: stratagem
    cp: 1
    for: wych cult
    unit: [ignore charge modifiers]
  Berserk Fugue:
    source: stratagem
    cp: 2
    for: wych cult
    unit: [fight on death]
pack:
  name: Spectacle of Spite
  points: 2
  enhancements:
    Chronoshard:
      points: 15
      for: succubus
      rules:
        Chronoshard: ['fights first: if used']
    Morghenna's Curse:
      points: 20
      for: succubus
      rules:
        Morghenna's Curse:
          bearer: ['+1 ap: melee', '+1 damage: melee']
    Pharmacophex: {points: 15, for: succubus}
    Periapt of Torments: {points: 25, for: succubus}
  digests: {Combat Drugs: 0ab6ef9aed, Deadly Debut: 666e369d4b, Acrobatic Display: efa4ef770a, A Challenge Met: 555063c88d, Feigned Weakness: 8d6eb5d9d5, Preternatural Agility: c8b281501e, Berserk Fugue: a32dc3a16b, Pharmacophex: 98430f9807, Chronoshard: d3af159e3d, Periapt of Torments: 050c7633ae, Morghenna’s Curse: eadef8a297}
