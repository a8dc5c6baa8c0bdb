# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Only The Best: ['reroll hits of 1: ranged and own astra militarum and own infantry']
  Fire Zone Purge: ['+1 to hit: ranged and own militarum tempestus and if it has just arrived or disembarked']
  Firing Hot:
    source: stratagem
    cp: 2
    for: militarum tempestus/kasrkin
    unit: ['+1 strength: ranged and within 12 and weapon hot-shot lascarbine/weapon hot-shot lasgun/weapon hot-shot laspistol/weapon hot-shot marksman rifle/weapon hot-shot volley gun/weapon sentry hot-shot volley gun', '+1 ap: ranged and within 12 and weapon hot-shot lascarbine/weapon hot-shot lasgun/weapon hot-shot laspistol/weapon hot-shot marksman rifle/weapon hot-shot volley gun/weapon sentry hot-shot volley gun']
  On My Position:
    source: stratagem
    cp: 1
    for: regiment and infantry
    turn: opponents
    unit: ['D6 mortal wounds on 2+: melee', 'suffers 3D3 mortal wounds afterwards: melee']
  Servo-Designators:
    source: stratagem
    cp: 1
    for: astra militarum and infantry
    friendly: ['ignores cover: ranged and if the target is marked and was hit earlier']
  Fire And Relocate:
    source: stratagem
    cp: 1
    for: astra militarum and non-titanic
    unit: ['assault: ranged']
pack:
  name: Bridgehead Strike
  enhancements:
    Bombast-class Vox-array: {points: 35, for: militarum tempestus and officer}
    Priority-drop Beacon: {points: 30, for: militarum tempestus and officer}
    Shroud Projector: {points: 15, for: militarum tempestus and officer}
    Advance Augury: {points: 15, for: infantry and officer}
  digests: {Only The Best: 0373485859, Fire Zone Purge: d21f574448, Bellicosa Drop: 50e566ecc9, Firing Hot: 613e611c4e, Aerial Extraction: 2cda29229d, On My Position: 080f7b6384, Servo-Designators: 699ad6c6b9, Fire And Relocate: a646d85d26, Bombast-class Vox-array: c293f6fa96, Priority-drop Beacon: 47a8627dfe, Shroud Projector: '8351483973', Advance Augury: d6c7472ea8}
