# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  War-form Mantles: ['invulnerable 4+: own tech priest', 'feel no pain 5+: own tech priest']
  Scriptural Prognosis:
    source: stratagem
    cp: 1
    for: tech priest
    unit: [-1 ap taken]
pack:
  name: Lords of the Forge
  points: 2
  enhancements:
    Vingh’s Wafers of Dynamism: {points: 25, for: adeptus mechanicus and cybernetica datasmith}
    TL-4ø9:
      points: 30
      for: adeptus mechanicus and tech priest
      rules:
        TL-4ø9: []
  digests: {War-form Mantles: 0b28e2b577, Scriptural Prognosis: 15f5c40d00, Overloaded Safeguards: 63317913d3, Holy Avarice: 9121a5e063, Vingh’s Wafers of Dynamism: ab032af73d, TL-4ø9: 68297a0931}
