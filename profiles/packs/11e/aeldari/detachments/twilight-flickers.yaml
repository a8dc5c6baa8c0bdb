# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Dance of Distortion: ['stealth: own unit harlequins']
  Presaged Rehearsal:
    source: stratagem
    cp: 1
    for: troupe
    unit: ['lance: melee']
pack:
  name: Twilight Flickers
  points: 1
  enhancements:
    Shadowfall Masks:
      points: 15
      for: troupe
      upgrade: true
      up_to: 3
      rules:
        Shadowfall Masks: [fights first]
    Prelude Performer: {points: 20, for: harlequins}
  digests: {Dance of Distortion: 4acea5493a, Phantasmal Mirage: 2aad3a4a96, Presaged Rehearsal: 31fc03ff7f, Captivating Performance: 7845528c56, Shadowfall Masks: 8d9e2c3446, Prelude Performer: c07194ad1b}
