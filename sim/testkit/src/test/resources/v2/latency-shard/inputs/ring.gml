graph [
 node [ id 0 label "hub" ]
 node [ id 1 label "east" ]
 node [ id 2 label "west" ]
 edge [ source 0 target 1 delay "5ms" bandwidth "2Mbps" metric 1 ]
 edge [ source 0 target 2 delay "8ms" bandwidth "1Mbps" metric 10 ]
 edge [ source 1 target 2 delay "6ms" bandwidth "1Mbps" metric 1 ]
]
