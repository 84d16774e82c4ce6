#include "apps/serve/server.hpp"

#include <httplib.h>

#include <thread>

#include "apps/cli/signals.hpp"
#include "core/formats/json.hpp"
#include "core/pictures/page.hpp"

namespace longmaze {
namespace {

constexpr const char* loopback = "127.0.0.1";
constexpr const char* json_type = "application/json";
constexpr const char* bytes_type = "application/octet-stream";
constexpr std::size_t largest_request = 16 << 20;

constexpr std::string_view workbench_markup =
#include "embedded/workbench.html.inc"
    ;
constexpr std::string_view workbench_style =
#include "embedded/workbench.css.inc"
    ;
constexpr std::string_view workbench_script =
#include "embedded/workbench.js.inc"
    ;

/// httplib compresses a plain body, which on loopback only takes time. It leaves a provider's alone.
void respond(httplib::Response& response, std::string bytes, const char* type) {
  const std::size_t size = bytes.size();
  response.set_content_provider(
      size, type,
      [bytes = std::move(bytes)](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
        return offset <= bytes.size() && length <= bytes.size() - offset &&
               sink.write(bytes.data() + offset, length);
      });
}

void respond_with_error(httplib::Response& response, int status, const std::string& message) {
  response.status = status;
  response.set_content(json_line({{"error", message}}), json_type);
}

/// Any web page can make a browser send requests to loopback, also under a name that the page controls.
/// Returns whether the request was refused.
bool refuse_strangers(const httplib::Request& request, httplib::Response& response, int port) {
  const std::string host = request.get_header_value("Host");
  const auto is_host = [&](const char* name) {
    return host == fmt::format("{}:{}", name, port) || (port == 80 && host == name);
  };
  const std::string type = request.get_header_value("Content-Type");
  if (!is_host(loopback) && !is_host("localhost")) {
    respond_with_error(response, 403, "the workbench answers only to 127.0.0.1 and localhost");
  } else if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host) {
    respond_with_error(response, 403, "the workbench answers only its own page");
  } else if (request.method != "GET" && request.method != "HEAD" && request.method != "POST") {
    respond_with_error(response, 405, "the workbench takes only GET and POST");
  } else if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding") ||
             (request.method == "POST" && !request.has_header("Content-Length"))) {
    respond_with_error(response, 411, "a request must state its length, and must not be packed");
  } else if (request.method == "POST" && !type.starts_with(json_type) && type != bytes_type) {
    respond_with_error(response, 415, "a request must be JSON, or the bytes of a file");
  }
  return !response.body.empty();
}

void add_routes(httplib::Server& server, Workbench& workbench) {
  const auto offer = [&](const char* pattern, const char* type, const std::string& text) {
    server.Get(pattern,
               [=](const httplib::Request&, httplib::Response& response) { respond(response, text, type); });
  };
  offer("/", "text/html; charset=utf-8", filled_in(workbench_markup));
  offer(R"(/workbench\.css)", "text/css; charset=utf-8", fmt::format("{}{}", board_style(), workbench_style));
  offer(R"(/workbench\.js)", "text/javascript; charset=utf-8",
        fmt::format("{}{}", board_script(), workbench_script));
  server.Post("/api/([a-z]{1,20})", [&](const httplib::Request& request, httplib::Response& response) {
    try {
      const std::string action = request.matches[1];
      respond(response, workbench.answer(action, request.body), action == "export" ? bytes_type : json_type);
    } catch (const InputError& error) {
      respond_with_error(response, 400, error.what());
    } catch (const std::exception& error) {
      respond_with_error(response, 500, error.what());
    }
  });
  server.set_error_handler([](const httplib::Request&, httplib::Response& response) {
    if (!response.body.empty()) return;
    respond_with_error(response, response.status,
                       response.status == 413
                           ? fmt::format("the workbench takes at most {} MB", largest_request >> 20)
                       : response.status == 404 ? "the workbench has no such page"
                                                : "the request is malformed");
  });
}

int bind_port(httplib::Server& server, std::optional<int> port) {
  // httplib's own options would let two servers share one port.
  server.set_socket_options([](int socket) {
    const int yes = 1;
    ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  if (port != 0 && server.bind_to_port(loopback, port.value_or(usual_port))) return port.value_or(usual_port);
  if (port > 0) throw InputError("--port: {} is in use or not allowed; choose another, or 0 for any", *port);
  const int any = server.bind_to_any_port(loopback);
  if (any < 0) throw ResourceError("no port of {} can be opened", loopback);
  return any;
}

}  // namespace

void serve(Workbench& workbench, std::optional<int> port,
           const std::function<void(const std::string&)>& announce) {
  httplib::Server server;
  server.set_tcp_nodelay(true);
  server.set_payload_max_length(largest_request);
  // A refused request's body is never read. On a connection that stayed open it would pass for the next
  // request.
  server.set_keep_alive_max_count(1);
  server.set_keep_alive_timeout(1);
  server.set_default_headers({{"Content-Security-Policy",
                               "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'"},
                              {"X-Content-Type-Options", "nosniff"},
                              {"Cache-Control", "no-store"}});
  const int bound = bind_port(server, port);
  server.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
    using Handling = httplib::Server::HandlerResponse;
    return refuse_strangers(request, response, bound) ? Handling::Handled : Handling::Unhandled;
  });
  add_routes(server, workbench);

  catch_stop_signals();
  announce(fmt::format("http://{}:{}/", loopback, bound));
  // A signal's handler only sets a flag.
  const std::jthread watcher([&](const std::stop_token& done) {
    for (bool has_stopped = false; !done.stop_requested() && !has_stopped;) {
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
      has_stopped = stop_signal() != 0 && server.is_running();
      if (has_stopped) server.stop();
    }
  });
  if (!server.listen_after_bind() && stop_signal() == 0)
    throw ResourceError("the server could not go on listening");
}

}  // namespace longmaze
