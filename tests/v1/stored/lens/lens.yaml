%YAML:1.0
---
image_width: 1280
image_height: 720
camera_matrix: !!opencv-matrix
   rows: 3
   cols: 3
   dt: d
   data: [ 880.85642366442016, 0, 654.18149690080929,
       0, 880.85511939945695, 359.51588103981067,
       0, 0, 1 ]
distortion_coefficients: !!opencv-matrix
   rows: 1
   cols: 5
   dt: d
   data: [ -0.21997884359814521, 0.069978062518555331, 0.0010020269461867037,
       -0.0020007868959787327, 0 ]
avg_reprojection_error: 0.0240
