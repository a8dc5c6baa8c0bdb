# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Fire Zone Purge: ['+1 to hit: ranged and own unit militarum tempestus and if it has just arrived']
  On My Position:
    source: stratagem
    cp: 1
    for: regiment
    turn: opponents
    unit: ['D6 mortal wounds on 2+: melee', 'suffers 3D3 mortal wounds afterwards: melee']
  Servo-designators:
    source: stratagem
    cp: 1
    for: militarum tempestus
    friendly: ['ignores cover: ranged and own unit militarum tempestus and if the target is marked and was hit earlier']
  Firing Hot:
    source: stratagem
    cp: 2
    for: militarum tempestus/kasrkin
    unit: ['+1 strength: ranged and within 12 and weapon hot-shot lascarbine/weapon hot-shot lasgun/weapon hot-shot laspistol/weapon hot-shot marksman rifle/weapon hot-shot volley gun/weapon sentry hot-shot volley gun', '+1 ap: ranged and within 12 and weapon hot-shot lascarbine/weapon hot-shot lasgun/weapon hot-shot laspistol/weapon hot-shot marksman rifle/weapon hot-shot volley gun/weapon sentry hot-shot volley gun']
pack:
  name: Bridgehead Strike
  points: 1
  enhancements:
    Bombast-class Vox-array: {points: 15, for: astra militarum and militarum tempestus and officer}
    Priority Drop Beacon: {points: 25, for: astra militarum and militarum tempestus and officer}
  digests: {Fire Zone Purge: af6e60e31a, On My Position: 77320db5ac, Servo-designators: 39150ffc2c, Firing Hot: da1a0527ee, Bombast-class Vox-array: 8ede1810a2, Priority Drop Beacon: 958bd4727c}
