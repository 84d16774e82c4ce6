// Each reader must refuse its input with an InputError, or return something sound. Anything else aborts.
#pragma once

#include <string_view>

namespace longmaze {

void fuzz_text(std::string_view bytes);
void fuzz_sheet(std::string_view bytes);
void fuzz_moving_ai(std::string_view bytes);
void fuzz_tiled(std::string_view bytes);
void fuzz_picture(std::string_view bytes);
void fuzz_npy(std::string_view bytes);
void fuzz_workbook(std::string_view bytes);
void fuzz_graph(std::string_view bytes);
void fuzz_board(std::string_view bytes);

/// Encodings, the choice of a reader, maze JSON and Pathery codes.
void fuzz_document(std::string_view bytes);

void fuzz_config(std::string_view bytes);
void fuzz_suite(std::string_view bytes);

/// A run file that loads must also go on, and be saved in a form that loads.
void fuzz_run(std::string_view bytes);

}  // namespace longmaze
