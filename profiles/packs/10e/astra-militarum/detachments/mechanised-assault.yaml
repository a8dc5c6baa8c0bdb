# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Armoured Fist: ['+1 to wound: ranged and own astra militarum and if it disembarked']
  Clear and Secure:
    source: stratagem
    cp: 1
    for: astra militarum
    unit: ['reroll hits: ranged and if the target is on an objective and it disembarked', 'reroll wounds: ranged and if the target is on an objective and it disembarked']
pack:
  name: Mechanised Assault
  enhancements:
    Bold Leadership: {points: 25, for: infantry and officer}
    Sacred Unguents:
      points: 10
      for: astra militarum and tech priest enginseer
      rules:
        Sacred Unguents:
          friendly: ['reroll hits: ranged and own unit transport and non-own unit aircraft/own unit titanic']
    Smoke Grenades:
      points: 10
      for: infantry and officer
      rules:
        Smoke Grenades: ['in cover: if a transport is near', 'stealth: if a transport is near']
    Vanguard Honours: {points: 15, for: infantry and officer}
  digests: {Armoured Fist: 82bc52c00d, Clear and Secure: 08eeae94cc, Swift Interception: 88a16ae913, Hasty Extraction: 5092ce3a63, Rapid Dispersal: 6fba3fcac3, Move Out: 42f65c6251, Vox-relay: af55e9a965, Bold Leadership: e4f32025f3, Sacred Unguents: 633c873892, Smoke Grenades: 782e522ca9, Vanguard Honours: d5efd95509}
