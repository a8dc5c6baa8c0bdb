# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Nekrosor Ammentar:
    faction: Necrons
    points: 185
    keywords: [character, destroyer cult, epic hero, infantry, necrons, nekrosor ammentar]
    toughness: 8
    save: 3+
    wounds: 9
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Enmitic disintegrators, Unmaker Gauntlet, Blade tail]
    rules:
      Fights First: [fights first]
      Infectious Murder-Madness:
        unit: ['sustained hits 1: own destroyer cult']
        friendly: ['sustained hits 1: own destroyer cult']
      Infectious Murder-Madness (Target the closest):
        friendly: ['sustained hits 1: own unit necrons and non-own unit monster/own unit titanic and if the target is the closest']
      Prophet of Destruction:
        friendly: ['reroll wounds of 1: own unit destroyer cult']
      Nullstone Field Generator:
        source: wargear
        unit: ['feel no pain 5+: mortal wounds/psychic and own unit necrons']
        friendly: ['feel no pain 5+: mortal wounds/psychic and own unit necrons']
      Protective Disciples: ['lone operative: if another destroyer cult unit is within 3 inches']
weapons:
  Blade tail: {range: melee, A: 6, WS: 2+, S: 6, AP: -1, D: 1, abilities: [extra attacks]}
  Enmitic disintegrators: {range: 18, A: 4, BS: 2+, S: 6, AP: -2, D: 1, abilities: [ignores cover, pistol, sustained hits 2]}
  Unmaker Gauntlet: {range: melee, A: 6, WS: 2+, S: 10, AP: -3, D: 3}
pack:
  faction_keywords: [Necrons]
  wargear:
    Nullstone Field Generator: {rules: {Nullstone Field Generator: {unit: ['feel no pain 5+: mortal wounds/psychic and own unit necrons'], friendly: ['feel no pain 5+: mortal wounds/psychic and own unit necrons']}}}
    Whip coils: {}
  digests: {Protective Disciples: 406e10d441, Infectious Murder-Madness: a7e2dd7c03, Prophet of Destruction: 129ffdc507, Nullstone Field Generator: '2172906445', (models): 09824e734b, (options): 9f356c3143}
