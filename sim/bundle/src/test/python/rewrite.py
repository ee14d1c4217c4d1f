"""Write a Parquet table again with pyarrow: rewrite.py FROM TO OPTIONS_AS_JSON"""

import json
import sys

import pyarrow.parquet

source, target, options = sys.argv[1:]
table = pyarrow.parquet.read_table(source)
pyarrow.parquet.write_table(table, target, compression="zstd", **json.loads(options))
