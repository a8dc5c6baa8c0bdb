# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Absolutist Principles:
    friendly: ['+1 skill: ranged and own unit bullgryn squad/own unit ogryn squad/own unit ratlings']
  Thick-skulled Obdurance:
    source: stratagem
    cp: 1
    for: bullgryn squad/ogryn squad
    unit: [-1 ap taken]
pack:
  name: Abhuman Auxiliaries
  points: 1
  tags: [abhuman]
  enhancements:
    Exemplar of Duty:
      points: 10
      for: commissar
      upgrade: true
      up_to: 3
      can_lead: [Bullgryn Squad, Ogryn Squad]
      rules:
        Exemplar of Duty:
          bearer: [feel no pain 4+]
    Sharp Eyes: {points: 10, for: astra militarum and ratlings, upgrade: true, up_to: 3}
  digests: {Absolutist Principles: 05e0075fcd, Thick-skulled Obdurance: 7766179bc3, Stirred to Action: 0b953def53, Low Profile: c75b06011d, Sharp Eyes: 8841c276bf, Exemplar of Duty: ce7a9ec697}
