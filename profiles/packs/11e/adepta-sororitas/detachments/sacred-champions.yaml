# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Holy Quest: ['+1 skill: own unit celestian/own unit celestian sacresants/own unit celestian insidiants']
  Sanctified Blows:
    source: stratagem
    cp: 1
    for: celestian sacresants
    unit: ['+1 attacks: melee', '+1 strength: melee']
  Unflinching Determination:
    source: stratagem
    cp: 1
    for: celestian sacresants
    unit: ['assault: ranged']
  Faithful Fortitude:
    source: stratagem
    cp: 1
    for: celestian sacresants
    unit: ['feel no pain 5+: mortal wounds']
pack:
  name: Sacred Champions
  points: 1
  tags: [reverend]
  enhancements:
    Writ of Compunction: {points: 20, for: adepta sororitas and celestian sacresants, upgrade: true, up_to: 3}
    Perfervid Haste: {points: 10, for: adepta sororitas}
  digests: {Perfervid Haste: 8668ff02d5, Writ of Compunction: 1f96ad36a7}
