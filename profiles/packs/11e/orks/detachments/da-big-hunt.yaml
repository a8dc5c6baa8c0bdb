# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Da Hunt Is On: ['+1 ap: own unit beast snagga and monster/vehicle']
pack:
  name: Da Big Hunt
  points: 1
  enhancements:
    It Came from da Drops:
      points: 20
      for: beastboss on squigosaur
      rules:
        It Came from da Drops:
          bearer: [+1 toughness]
    Glory Hog: {points: 25, for: beast snagga}
